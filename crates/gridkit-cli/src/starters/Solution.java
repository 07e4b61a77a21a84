class Solution {
    public int FUNCTION() {
        // NEXT_STEP
        return 0;
    }
}

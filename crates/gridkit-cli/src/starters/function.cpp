#include <vector>
using namespace std;

int FUNCTION() {
    // NEXT_STEP
    return 0;
}

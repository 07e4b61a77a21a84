def FUNCTION():
    # NEXT_STEP
    return 0

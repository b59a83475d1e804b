"""Job interviews between twins (CogniPair A.25 to A.31)."""

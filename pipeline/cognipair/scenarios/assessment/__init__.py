"""The adventure-based personality assessment (CogniPair, Algorithm 3)."""

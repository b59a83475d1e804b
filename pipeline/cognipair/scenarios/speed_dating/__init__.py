"""The speed dating evening (CogniPair, Algorithm 2)."""

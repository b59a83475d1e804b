"""The rule-based engine. It needs no key, network or GPU."""

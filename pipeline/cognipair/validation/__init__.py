"""CogniPair's human validation study (4.3): kits for people to rate their twins, and their answers."""

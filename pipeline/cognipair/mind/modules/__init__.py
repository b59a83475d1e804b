"""The five cognitive modules (CogniPair §3.1).

The paper gives no feature weights, so every number in these modules is chosen. None is fitted.
"""

"""Asking a model a question, for any scenario. Each layer wraps the next:

cache -> repair -> retry -> pacing -> budget -> transport
"""

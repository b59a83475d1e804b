"""The engine for OpenAI and compatible endpoints. Only `calls.transport` imports the SDK."""

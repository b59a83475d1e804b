"""Dagster assets and checks. This file stays empty, so that a worker can import `worker` and no more."""

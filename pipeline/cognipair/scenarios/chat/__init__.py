"""A person talks with a twin, and watches its workspace."""

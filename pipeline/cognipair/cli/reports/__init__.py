"""What a finished run prints. Each scenario has a module of its name, with a `report`."""

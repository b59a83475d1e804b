"""The mind: five modules, a global workspace, and what is carried from one encounter to the next."""

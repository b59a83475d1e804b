"""PSYA's town: residents who live a day. See docs/town.md."""

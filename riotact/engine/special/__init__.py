"""The special and optional rules (sections 11 and 12), a module each."""

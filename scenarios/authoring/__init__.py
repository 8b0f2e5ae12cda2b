"""The designer's aids: starters, suggested forces and JSON Schemas."""

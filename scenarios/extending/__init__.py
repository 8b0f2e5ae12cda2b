"""Rulesets that extend another."""

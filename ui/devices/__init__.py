"""The GM's other device."""

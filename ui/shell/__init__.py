"""The GM's window, and what surrounds its pages."""

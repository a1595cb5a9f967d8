"""Brokers, and the protocol between the GM and the seats."""

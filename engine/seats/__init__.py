"""Who may see what, and who may send what."""

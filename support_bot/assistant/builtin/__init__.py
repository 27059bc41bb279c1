"""The model that needs no LLM: it reads a message and chooses tools and their arguments."""

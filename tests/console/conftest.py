from tests.support.console import admin, agent, console, visitor

__all__ = ["admin", "agent", "console", "visitor"]

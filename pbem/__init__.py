"""A moderator that runs a hidden-role card game by email.

The public interface is the command line, its JSON, the orders and the stored formats.
Every module below this one is private.
"""

__version__ = "3.0.0"
__all__ = ["__version__"]

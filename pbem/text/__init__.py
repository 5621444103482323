"""Folding, decoding, Big5 widths and files that people type."""

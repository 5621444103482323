"""Text as people type it: folding, decoding, Big5, addresses, times and languages."""

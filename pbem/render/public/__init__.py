"""What more than one person reads. All of it is made from a `PublicScene`."""

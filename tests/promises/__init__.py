"""What the whole product promises. Every other test is named for a module or a package."""

"""First versions of an app: from its owner's answers (`interview`), or from a description (`describing`)."""

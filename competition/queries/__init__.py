"""Every read that is more than a line, and the one gate for secrets.

A password, key, solution or unpublished score reaches a page only through this package.
It changes nothing, and imports no service.
"""

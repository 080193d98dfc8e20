"""Every change of state, as one plain function each. A service says no by raising `Refused`.

Rows are locked in one order: attempts, then the contest. It may import models, queries and the
folder package, and no view.
"""

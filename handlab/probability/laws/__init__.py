"""Laws whose outcomes cannot all be listed: those on the whole numbers, and those with a density.

A question about such a law is an integral of the asker's own function. `tracing` watches what that
function compares, `scanning` finds where it changes, and `quadrature` integrates between those
places. `density_table` holds a density in panels, and the other modules are the laws themselves.
"""

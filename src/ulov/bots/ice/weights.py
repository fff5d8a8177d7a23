"""The weights of `hard`, in fresh holes."""

STAGES = (1, 4, 10)
TABLE = {
    "open": (0.14, 0.35, 0.35),
    "fishing": (0.24, 0.6, 0.6),
    "hacking": (0.16, 0.4, 0.4),
    "mixing": (0.16, 0.4, 0.4),
    "closed": (0.012, 0.03, 0.03),
    "closed_near": (0.008, 0.02, 0.02),
    "closed_farther": (0.002, 0.004, 0.004),
    "open_near": (0.04, 0.1, 0.1),
    "fetching": (0.2, 0.5, 0.5),
    "thawing": (0.12, 0.3, 0.3),
    "taken": (-0.16, -0.4, -0.4),
    "next_open": (0.14, 0.35, 0.35),
    "next_fishing": (0.24, 0.6, 0.6),
    "next_hacking": (0.16, 0.4, 0.4),
    "next_mixing": (0.16, 0.4, 0.4),
    "next_closed": (0.012, 0.03, 0.03),
    "next_closed_near": (0.008, 0.02, 0.02),
    "next_closed_farther": (0.002, 0.004, 0.004),
    "next_open_near": (0.04, 0.1, 0.1),
    "next_fetching": (0.2, 0.5, 0.5),
    "next_thawing": (0.12, 0.3, 0.3),
    "next_taken": (-0.16, -0.4, -0.4),
}

"""Chances as people read them."""

from fractions import Fraction


def percent(chance: Fraction) -> str:
    """Whole percent. Only the impossible is 0%, and only the certain 100%.

    >>> percent(Fraction(7, 12)), percent(Fraction(1295, 1296))
    ('58%', '>99%')
    """
    whole = int(chance * 100 + Fraction(1, 2))
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"

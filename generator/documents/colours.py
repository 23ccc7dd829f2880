"""Shades of a game's colours."""


def paler(colour: str, strength: float) -> str:
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    return "#" + bytes(round(255 - (255 - channel) * strength) for channel in bytes.fromhex(digits)).hex()

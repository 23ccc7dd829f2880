"""The benchmark's deck in protograf: `python protograf_cards.py`, in the folder that holds cards.csv.

The same frame, band and five texts as ours, as plain text in built-in fonts, with no HTML and no fitting.
"""

from protograf import Card, Create, Data, Deck, Save, T, line, rectangle, text

ACCENT = "#1d5563"

Create(filename="protograf.pdf", paper="A4", margin=1)
Data(filename="cards.csv")
Deck(width=6.3, height=8.8, stroke=None, grid_marks=True)
Card(
    "*",
    rectangle(x=0.3, y=0.3, width=5.7, height=8.2, rounding=0.26, stroke=ACCENT, stroke_width=0.9, fill=None),
    rectangle(x=0.3, y=0.3, width=5.7, height=1.15, rounding=0.26, stroke=ACCENT, fill=ACCENT),
    text(T("{{ Name }}"), x=0.62, y=1.05, align="left", font_name="Helvetica-Bold", font_size=12, stroke="white"),
    text("EVENTS", x=0.62, y=1.95, align="left", font_name="Helvetica-Bold", font_size=7, stroke=ACCENT),
    text(
        T("{{ Text }}"),
        x=0.62,
        y=2.1,
        width=5.06,
        height=3,
        wrap=True,
        align="left",
        font_name="Times-Roman",
        font_size=10,
    ),
    line(x=0.62, y=5.2, length=5.06, stroke="#b9bec1", stroke_width=0.4),
    text(T("Cost {{ Cost }}"), x=0.62, y=5.65, align="left", font_size=10.5),
    text("Benchmark", x=0.62, y=8.2, align="left", font_size=6.5, stroke="#666c70"),
)
Save()

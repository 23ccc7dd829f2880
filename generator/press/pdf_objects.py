"""Python values as PDF objects."""

from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)


def pdf_object(value: Any) -> PdfObject:
    """Text is a name; a string is written as a tuple of one text."""
    match value:
        case PdfObject():
            return value
        case dict():
            return DictionaryObject({NameObject(key): pdf_object(item) for key, item in value.items()})
        case list():
            return ArrayObject(map(pdf_object, value))
        case (str(text),):
            return TextStringObject(text)
        case str():
            return NameObject(value)
    return NumberObject(value) if isinstance(value, int) else FloatObject(round(value, 3))


def stream(writer: PdfWriter, data: bytes, keys: dict[str, Any]) -> IndirectObject:
    content = DecodedStreamObject()
    content.set_data(data)
    content.update({NameObject(key): pdf_object(value) for key, value in keys.items()})
    return writer._add_object(content.flate_encode())

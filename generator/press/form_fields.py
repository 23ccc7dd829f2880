"""A form's files."""

from typing import Any

from generator.documents.document import Form


def form_files(form: Form, laid: Any, pdf: bytes, zoom: float) -> dict[str, bytes]:
    return {f"{form.path}{suffix}": data for suffix, data in ((".pdf", pdf), *form.attachments)}

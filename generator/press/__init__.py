"""HTML to PDF: fitting and imposition."""

"""Actions that more than one page, dialog or menu offers."""

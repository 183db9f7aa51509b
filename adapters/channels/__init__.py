"""Telegram and WhatsApp. Each channel is imported only when it is on."""

"""From words to calls: fold the text, find the values, then match the app's utterances."""

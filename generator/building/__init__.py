"""The steps of a build; `generator.build` puts them in order."""

app_sources += files(
)

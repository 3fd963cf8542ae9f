i18n.gettext('karst', preset: 'glib')

site-help = Write the offline app as static files, for any host and any path.
site-help-folder = A new or empty folder, or one that holds an earlier version of the site.
site-written = The app is in { $path } ({ $megabytes } MB). Serve it over HTTPS, so that it can be installed.
error-site-folder-in-use = { $path } holds other files. Name a new or empty folder.

site-help = Write the offline app: as static files for any host and any path, or as one file.
site-help-folder = A new or empty folder, or an earlier version of the site. A name that ends in .html writes one file.
site-written = The app is in { $path } ({ $megabytes } MB). Serve it over HTTPS, so that it can be installed.
site-file-written = The whole app is in { $path } ({ $megabytes } MB). A double click opens it.
error-site-folder-in-use = { $path } holds other files. Name a new or empty folder.

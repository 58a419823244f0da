# A few values out of documents of hundreds of pages.
stages:
  prospectus: {config: prospectus}

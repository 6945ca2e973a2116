rangelab_library(render PUBLIC rangelab::analysis
                       PRIVATE fmt::fmt utf8cpp::headers pugixml::pugixml ZLIB::ZLIB b64::b64
                               PNG::PNG PkgConfig::stb PkgConfig::agg PkgConfig::cgif)
rangelab_embed(rangelab_render inter_regular ${RANGELAB_FONT_REGULAR})
rangelab_embed(rangelab_render inter_semibold ${RANGELAB_FONT_SEMIBOLD})
rangelab_embed(rangelab_render fork_awesome ${RANGELAB_FONT_ICONS})
rangelab_embed(rangelab_render page_html page/page.html)
rangelab_embed(rangelab_render page_css page/page.css)
rangelab_embed(rangelab_render page_js page/page.js)

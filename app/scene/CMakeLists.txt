rangelab_library(scene PUBLIC rangelab::formats
                       PRIVATE fmt::fmt utf8cpp::headers pugixml::pugixml ZLIB::ZLIB b64::b64
                               PNG::PNG PkgConfig::stb PkgConfig::agg PkgConfig::cgif)
rangelab_embed(rangelab_scene inter_regular ${RANGELAB_FONT_REGULAR})
rangelab_embed(rangelab_scene inter_semibold ${RANGELAB_FONT_SEMIBOLD})
rangelab_embed(rangelab_scene fork_awesome ${RANGELAB_FONT_ICONS})
rangelab_embed(rangelab_scene page_html page/page.html)
rangelab_embed(rangelab_scene page_css page/page.css)
rangelab_embed(rangelab_scene page_js page/page.js)

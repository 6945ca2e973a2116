#include "platform/shared/gl_renderer.hpp"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <GLFW/glfw3.h> // For OpenGL 1.1, which is all that is called here and needs no loader.
#endif
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#ifndef GL_CLAMP_TO_EDGE // The header on Windows is older.
#define GL_CLAMP_TO_EDGE 0x812F
#endif

namespace rangelab::platform {
namespace {

#ifdef __EMSCRIPTEN__
constexpr const char* shader_version = "#version 300 es";
#else
constexpr const char* shader_version = "#version 330 core";
#endif

} // namespace

GlRenderer::Session::Session() {
    ImGui_ImplOpenGL3_Init(shader_version);
}

GlRenderer::Session::~Session() {
    ImGui_ImplOpenGL3_Shutdown();
}

ui::TextureHandle GlRenderer::upload(std::size_t slot, std::int32_t width, std::int32_t height,
                                     std::span<const render::Rgba> texels) {
    while (slot >= textures_.size()) {
        glGenTextures(1, &textures_.emplace_back());
    }
    glBindTexture(GL_TEXTURE_2D, textures_[slot]);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return ui::TextureHandle{textures_[slot]};
}

void GlRenderer::fonts_changed() {
    // Only the texture is renewed: 1.86 takes new vertex buffers for the old, and draws nothing.
    ImGui_ImplOpenGL3_NewFrame(); // Creates the backend's objects, the first time.
#if IMGUI_VERSION_NUM < 19200
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void GlRenderer::renew() {
    textures_.clear();
    forget_textures();
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    fonts_changed();
}

void GlRenderer::draw(render::Point size) {
    glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace rangelab::platform

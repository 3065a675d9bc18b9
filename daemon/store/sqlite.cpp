#include "daemon/store/sqlite.hpp"

#include <sqlite3.h>

#include <thread>

#include "daemon/os/system.hpp"
#include "daemon/store/disk_waits.hpp"

namespace pegd::sqlite {
namespace {

Error last_error(sqlite3* handle) {
    using Kind = Error::Kind;
    const char* const cause = sqlite3_errmsg(handle);
    switch (sqlite3_errcode(handle)) {
        case SQLITE_FULL:
            return {Kind::full, cause};
        case SQLITE_READONLY:
        case SQLITE_PERM:
            return {Kind::read_only, cause};
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
            return {Kind::damaged, cause};
        case SQLITE_BUSY:
        case SQLITE_PROTOCOL:
            return {Kind::locked, cause};
        case SQLITE_IOERR:
        case SQLITE_CANTOPEN:
            if (const int number = sqlite3_system_errno(handle)) {
                return Error::from_system({number, std::system_category()});
            }
            [[fallthrough]];
        default:
            return {Kind::other, cause};
    }
}

void check(sqlite3* handle, int status) {
    if (status != SQLITE_OK) throw last_error(handle);
}

/// Everything is escaped, so that a `?` or `%` in a folder's name stays part of it.
std::string uri_for(const std::string& path) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string uri = "file:";
    for (const unsigned char c : path) uri += {'%', hex[c / 16], hex[c % 16]};
    return uri;
}

}  // namespace

std::int64_t big_endian_at(std::string_view bytes, std::size_t offset) {
    std::int64_t number = 0;
    for (const unsigned char byte : bytes.substr(offset, 4)) number = number << 8 | byte;
    return number;
}

Error Error::from_system(std::error_code error) {
    if (os::is_out_of_space(error)) return {Kind::full, error.message()};
    const bool read_only = error == std::errc::permission_denied ||
                           error == std::errc::read_only_file_system ||
                           error == std::errc::operation_not_permitted;
    return {read_only ? Kind::read_only : Kind::other, error.message()};
}

void Rows::Reset::operator()(sqlite3_stmt* statement) const {
    sqlite3_reset(statement);
}

bool Rows::next() {
    const int status = sqlite3_step(statement_.get());
    if (status == SQLITE_ROW || status == SQLITE_DONE) return status == SQLITE_ROW;
    throw last_error(sqlite3_db_handle(statement_.get()));
}

std::int64_t Rows::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::optional<int> Rows::optional_integer(int column) const {
    if (sqlite3_column_type(statement_.get(), column) == SQLITE_NULL) return std::nullopt;
    return sqlite3_column_int(statement_.get(), column);
}

std::string Rows::text(int column) const {
    const auto* const bytes = sqlite3_column_text(statement_.get(), column);
    if (bytes == nullptr) return {};
    return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

void Rows::bind(std::int64_t value) {
    sqlite3_bind_int64(statement_.get(), ++bound_, value);
}

void Rows::bind(std::string_view value) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast.
    sqlite3_bind_text64(statement_.get(), ++bound_, value.data(), value.size(), SQLITE_TRANSIENT,
                        SQLITE_UTF8);
}

Database::Database(const std::string& path, Access access) {
    const bool is_shared = access == Access::shared;
    const std::string uri = uri_for(path) + (is_shared ? "" : "?immutable=1");
    // One thread at a time uses a connection, so it needs no mutex of its own.
    const int flags = SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX |
                      (is_shared ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY);
    if (sqlite3_open_v2(uri.c_str(), &handle_, flags, file_system_with_waits()) != SQLITE_OK) {
        const std::unique_ptr<sqlite3, int (*)(sqlite3*)> closer(handle_, sqlite3_close);
        throw last_error(handle_);
    }
    // SQLite's own handler backs off to 100 ms, and so can be starved by a busy writer.
    sqlite3_busy_handler(
        handle_,
        [](void* self, int) { return int{static_cast<Database*>(self)->pause_for_lock()}; }, this);
}

Database::~Database() {
    for (const auto& entry : statements_) sqlite3_finalize(entry.second);
    sqlite3_close(handle_);
}

bool Database::pause_for_lock() const {
    if (std::chrono::steady_clock::now() >= deadline_) return false;
    const DiskWait wait;
    std::this_thread::sleep_for(std::chrono::microseconds(250));
    return true;
}

sqlite3_stmt* Database::prepared(const char* sql) {
    sqlite3_stmt*& statement = statements_[sql];
    if (statement == nullptr) {
        check(handle_, sqlite3_prepare_v2(handle_, sql, -1, &statement, nullptr));
    }
    return statement;
}

std::int64_t Database::number(const char* sql) {
    Rows rows = query(sql);
    return rows.next() ? rows.integer(0) : 0;
}

std::string Database::text(const char* sql) {
    Rows rows = query(sql);
    return rows.next() ? rows.text(0) : "";
}

void Database::run_script(const std::string& sql) {
    check(handle_, sqlite3_exec(handle_, sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::copy_from(Database& source) {
    sqlite3_backup* const backup = sqlite3_backup_init(handle_, "main", source.handle_, "main");
    if (backup == nullptr) throw last_error(handle_);
    sqlite3_backup_step(backup, -1);
    check(handle_, sqlite3_backup_finish(backup));
}

void Database::commit(std::mutex& writing) {
    const UnlockWhileWaiting unlock(writing);
    run("COMMIT");
}

bool Database::is_read_only() const {
    return sqlite3_db_readonly(handle_, "main") == 1;
}

std::string Database::journal_path() const {
    return sqlite3_filename_journal(sqlite3_db_filename(handle_, "main"));
}

// Through SQLite's own descriptor: closing another would drop this process's locks on the file.
std::int64_t Database::change_counter() const {
    constexpr int size = 4;
    std::string bytes(size, '\0');
    sqlite3_file* file = nullptr;
    sqlite3_file_control(handle_, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    file->pMethods->xRead(file, bytes.data(), size, change_counter_at);
    return big_endian_at(bytes, 0);
}

}  // namespace pegd::sqlite

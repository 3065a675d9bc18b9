#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

struct sqlite3;
struct sqlite3_stmt;

// As much of SQLite as the store needs, with its resources owned and its errors thrown.

namespace pegd::sqlite {

struct Error : std::runtime_error {
    enum class Kind { full, read_only, damaged, locked, other };

    Error(Kind error_kind, const std::string& cause)
        : std::runtime_error(cause), kind(error_kind) {}

    static Error from_system(std::error_code error);

    Kind kind;
};

/// One run of a statement. Values are always bound, never spliced into the SQL.
class Rows {
public:
    explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}

    /// Moves to the next row, if there is one.
    bool next();

    std::int64_t integer(int column) const;
    std::optional<int> optional_integer(int column) const;
    std::string text(int column) const;

private:
    friend class Database;

    struct Reset {
        void operator()(sqlite3_stmt* statement) const;
    };

    void bind(std::int64_t value);
    void bind(std::optional<int> value);
    void bind(std::string_view value);

    std::unique_ptr<sqlite3_stmt, Reset> statement_;
    int bound_ = 0;
};

/// How far the log has been copied into the database, by any process.
struct Checkpoints {
    /// These change whenever the log starts over.
    std::array<std::uint32_t, 2> salts{};
    std::uint32_t frames = 0;
    std::uint32_t frames_copied = 0;
    std::uint32_t frames_attempted = 0;

    /// Whether one may have written to the database since `earlier`, or be doing so now.
    bool may_have_run_since(const Checkpoints& earlier) const {
        return salts != earlier.salts || frames_copied != earlier.frames_copied ||
               frames_attempted != frames_copied;
    }
};

class Database {
public:
    enum class Access {
        /// Refuses a file that is read-only.
        read_write,
        read_only,
        /// Takes no lock and makes no file, so it must have no write-ahead log to read.
        untouched,
    };

    Database(const std::string& path, Access access);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// `sql` is compiled once, and must outlive the database.
    template <class... Values>
    Rows query(const char* sql, const Values&... values) {
        Rows rows(prepared(sql));
        (rows.bind(bindable(values)), ...);
        return rows;
    }

    template <class... Values>
    void run(const char* sql, const Values&... values) {
        query(sql, values...).next();
    }

    /// The first column of the first row.
    std::int64_t number(const char* sql);
    void run_script(const std::string& sql);
    void roll_back() noexcept;
    void copy_from(Database& source);

    /// A commit then survives a killed process without waiting for the disk.
    void use_write_ahead_log();

    /// While it is off, nothing waits for the disk, and so no commit runs a checkpoint.
    void set_syncing(bool is_on);

    void sync_log() noexcept;

    /// Copies the log into the file and empties it, as far as can be done without waiting.
    void checkpoint() noexcept;

    /// Only after `use_write_ahead_log`.
    Checkpoints checkpoints() const;

    /// Until when to wait for another process's lock.
    void wait_until(std::chrono::steady_clock::time_point deadline) { deadline_ = deadline; }

    /// Whether the file has been deleted or replaced since it was opened.
    bool has_moved() const;

    /// Keeps closing from copying the log into the file.
    void leave_file_alone();

private:
    template <class T>
    static auto bindable(const T& value) {
        using Text =
            std::conditional_t<std::is_convertible_v<T, std::string_view>, std::string_view, T>;
        return static_cast<std::conditional_t<std::is_integral_v<T>, std::int64_t, Text>>(value);
    }

    sqlite3_stmt* prepared(const char* sql);
    bool pause_for_lock() const;

    sqlite3* handle_ = nullptr;
    std::map<const char*, sqlite3_stmt*> statements_;
    std::chrono::steady_clock::time_point deadline_;
};

}  // namespace pegd::sqlite
